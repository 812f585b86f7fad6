/**
 * Boards as people write them: pictures in any two symbols, and lists of coordinates, among other text. Start at
 * {@link org.lifestudio.format.homemade.HomeMadeText}, which finds them. Whatever could be read in two ways is an
 * {@code Ambiguity}, and goes through {@code Guesses} so that the user is told. {@code RuleMention} finds a rule in text.
 */
package org.lifestudio.format.homemade;
