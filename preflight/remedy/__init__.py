"""Turns the changes that rules propose into one remedy, and verifies it by checking again in memory."""
