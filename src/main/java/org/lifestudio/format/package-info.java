/**
 * What reading and writing pattern files have in common. Start at {@link org.lifestudio.format.PatternFile}, which is a
 * world with its description. A {@code Reading} is one that was read, with its warnings. {@code Format} lists what can be
 * written and {@code Limits} how much; {@code GridSuffix}, {@code Apgcode} and {@code HashSoup} are notations used both ways.
 *
 * <p>Reading starts in {@code format.read}, which gives pictures to {@code format.picture}, and takes text through
 * {@code format.unwrap}, {@code format.standard} and {@code format.homemade}. The writers are in {@code format.write}.
 * {@code format.file} deals with the bytes on disk, {@code format.rulefile} with rule tables, and {@code format.viewer} with
 * LifeViewer's comments.
 */
package org.lifestudio.format;
