package org.lifestudio.simulation.history;

/**
 * Names the edits that some cells have had. With a generation, it says exactly which cells they are.
 *
 * @param board tells apart the boards that one history has held, such as those before and after Clear
 */
public record Revision(long board, long edit) {}
