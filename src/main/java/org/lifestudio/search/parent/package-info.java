/**
 * Runs a two-state rule backwards, by asking a SAT solver. Start at {@link org.lifestudio.search.parent.ParentSearch}.
 * {@code ParentFormula} puts the question to the solver.
 */
package org.lifestudio.search.parent;
