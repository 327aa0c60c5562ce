#include <kit/module.h>

// Declared here, because TensorFlow's headers take long to compile.
namespace tensorflow {
enum DataType : int { DT_FLOAT = 1 };
std::string DataTypeString(DataType type);
}

extern "C" bool kit_op_supports_float() { return kit::HasKernel(tensorflow::DataTypeString(tensorflow::DT_FLOAT)); }
