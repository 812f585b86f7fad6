/**
 * Golly's rule tables and rule trees. Start at {@link org.lifestudio.format.rulefile.RuleSearch}, which finds a rule by its
 * name. {@code RuleFile} reads its sections, and {@code RuleTable} or {@code RuleTree} gives each cell's next state.
 */
@NullMarked
package org.lifestudio.format.rulefile;

import org.jspecify.annotations.NullMarked;
