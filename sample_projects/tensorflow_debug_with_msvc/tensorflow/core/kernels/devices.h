#pragma once

struct CPUDevice {};
struct GPUDevice {};

enum Format { FORMAT_NHWC, FORMAT_NCHW };
