package dev.ransu.cli.noise;

import dev.ransu.noise.Noise;
import org.jspecify.annotations.Nullable;

/** A composed noise, and how Godot would draw it if it came from a {@code .tres} file. */
record Graph(Noise noise, @Nullable GodotPicture picture) {}
