/**
 * Finding the pattern in a file or a text. Start at {@link org.lifestudio.format.read.PatternInput}, and then at
 * {@code PatternText}, which takes a text through three steps:
 *
 * <ol>
 *   <li>{@code format.unwrap} cuts it into blocks.
 *   <li>{@code Finder} gives each section that is in a standard format to its reader in {@code format.standard}.
 *   <li>{@code HomeMadeReader} passes the blocks that are left to {@code format.homemade}.
 * </ol>
 */
package org.lifestudio.format.read;
