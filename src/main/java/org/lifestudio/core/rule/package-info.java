/**
 * Rules, and how they are written. Start at {@link org.lifestudio.core.rule.Rule}, and then {@code BinaryRule}, the two-state
 * table on which Generations, History and Super build. {@code RuleNotation} tells the spellings apart.
 */
package org.lifestudio.core.rule;
