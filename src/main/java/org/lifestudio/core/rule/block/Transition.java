package org.lifestudio.core.rule.block;

/** A function from nine states, in reading order, to the next state of the middle one. */
@FunctionalInterface
public interface Transition {
    int MIDDLE = 4;

    int next(int[] block);
}
