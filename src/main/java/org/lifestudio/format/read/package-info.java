/**
 * Reading patterns. Start at {@link org.lifestudio.format.read.PatternInput}.
 *
 * <p>{@code RawText} turns bytes into UTF-8, {@code Lines} cleans each line, and {@code FormatDetector} picks a reader
 * by the content. Each reader puts cells in a {@code CellCollector}, except that of macrocell, which builds a tree. All
 * else goes in a {@code ReadingBuilder}.
 */
package org.lifestudio.format.read;
