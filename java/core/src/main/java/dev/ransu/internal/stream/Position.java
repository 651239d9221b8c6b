package dev.ransu.internal.stream;

import dev.ransu.internal.engine.Engine;

/**
 * A place in a stream, the same however it was reached.
 *
 * @param state the engine's state before the word that holds the next unit
 * @param halfUsed whether the low half of that word has been drawn
 */
@SuppressWarnings("ArrayRecordComponent") // passed along, never compared
public record Position(Engine engine, long[] state, boolean halfUsed) {}
