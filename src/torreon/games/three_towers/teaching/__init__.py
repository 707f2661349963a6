"""The rulebook with its examples, and the guided first game."""
