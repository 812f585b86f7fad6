/**
 * The second step of reading: the standard formats, each of which is read by its own rules alone. Start at
 * {@link org.lifestudio.format.standard.Finder}, which finds their sections in a text. {@code Standard} gives each section to
 * its reader, which puts cells in a {@code CellCollector}, and all else in a {@code ReadingBuilder}.
 */
package org.lifestudio.format.standard;
