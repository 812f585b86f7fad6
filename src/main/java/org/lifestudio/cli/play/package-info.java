/**
 * The game in a terminal. Start at {@link org.lifestudio.cli.play.PlayCommand}. {@code Game} runs the simulation,
 * {@code Screen} handles the terminal and its keys, and {@code TextFrames} draws each generation as a
 * {@code TextPicture}.
 */
package org.lifestudio.cli.play;
