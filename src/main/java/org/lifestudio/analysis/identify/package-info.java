/**
 * Saying what a whole pattern is. Start at {@link org.lifestudio.analysis.identify.Identity}, the possible answers.
 * {@code Identifier} measures and names a pattern's fate, and {@code IdentityText} puts it into words.
 */
package org.lifestudio.analysis.identify;
