/**
 * The readers of the standard formats, each of which goes by its own format's rules alone. Start at
 * {@link org.lifestudio.format.standard.Standard}. A reader puts cells in a {@code CellCollector}, and all else in a
 * {@code ReadingBuilder}.
 */
package org.lifestudio.format.standard;

