/**
 * Reading patterns. Start at {@link org.lifestudio.format.read.PatternInput}.
 *
 * <p>{@code RawText} turns bytes into UTF-8, {@code Lines} cleans each line, and {@code Section} splits a text of several
 * patterns. {@code FormatDetector} picks a reader by the content, and what is in no standard format goes to
 * {@code HomeMadeReader}. A reader puts cells in a {@code CellCollector}, and all else in a {@code ReadingBuilder}.
 */
package org.lifestudio.format.read;
