/**
 * Finding the pattern in a file or a text. Start at {@link org.lifestudio.format.read.PatternInput}, and then at
 * {@code PatternText}, which takes a text through three steps:
 *
 * <ol>
 *   <li>{@code format.unwrap} cuts it into blocks.
 *   <li>{@code format.standard} finds and reads the sections that are in a standard format.
 *   <li>{@code HomeMadeReader} passes the blocks that are left to {@code format.homemade}.
 * </ol>
 */
package org.lifestudio.format.read;
