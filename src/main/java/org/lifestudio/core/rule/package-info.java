/**
 * Rules, and how they are written. Start at {@link org.lifestudio.core.rule.Rule}, a table of what happens to each 3 by
 * 3 neighbourhood. {@code RuleNotation} reads and writes B/S text, with the letters in {@code Hensel}.
 */
package org.lifestudio.core.rule;
