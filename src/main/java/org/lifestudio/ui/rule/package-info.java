/**
 * Choosing and changing the rule. Start at {@link org.lifestudio.ui.rule.RuleSection}, which offers the well-known ones.
 * {@code CountToggles} and {@code RuleNumbers} make others, and {@code StateBar} picks the state to draw.
 */
@NullMarked
package org.lifestudio.ui.rule;

import org.jspecify.annotations.NullMarked;
