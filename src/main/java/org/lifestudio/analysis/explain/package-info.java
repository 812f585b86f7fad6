/**
 * Why each cell lives or dies. Start at {@link org.lifestudio.analysis.explain.Explanation}, which is for one cell.
 * {@code Forecast} gives what decides it for every cell in view.
 */
package org.lifestudio.analysis.explain;
