/**
 * What the other analyses are built from: running a pattern alone, and splitting it into objects. Start at
 * {@link org.lifestudio.analysis.objects.PatternRunner}, which finds the {@code Cycle} and {@code Motion} of a pattern
 * within a limit of {@code Effort}.
 *
 * <p>{@code Islands} splits cells by distance, and {@code Separation} by whether they affect each other.
 * {@code ObjectPicker} uses both to find the object at a cell.
 */
package org.lifestudio.analysis.objects;
