/**
 * What reading and writing pattern files have in common. Start at {@link org.lifestudio.format.PatternFile}, which is a
 * world with its description. {@code Format} lists what can be written and {@code Limits} how much; {@code GridSuffix},
 * {@code Apgcode} and {@code HashSoup} are notations used both ways.
 *
 * <p>The readers are in {@code format.read} and {@code format.homemade}, the writers in {@code format.write}, and safe saving in
 * {@code format.file}.
 */
package org.lifestudio.format;
