/**
 * Writing patterns. Start at {@link org.lifestudio.format.write.PatternOutput}, which picks a writer and says what its
 * format would lose.
 *
 * <p>Every writer prints to a {@code TextSink}. All but that of macrocell get their cells from {@code Runs}, in reading
 * order.
 */
package org.lifestudio.format.write;
