package dev.ransu.internal.stream;

import dev.ransu.internal.engine.Engine;

/**
 * A position in a stream. It has the same contents whichever draws, fills and skips led to it.
 *
 * @param engine the engine whose stream it is
 * @param state the engine's state before the word that holds the next unit
 * @param halfUsed whether the low half of that word has been drawn
 */
@SuppressWarnings("ArrayRecordComponent") // passed along, never compared
public record Position(Engine engine, long[] state, boolean halfUsed) {}
