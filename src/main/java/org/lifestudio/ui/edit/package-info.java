/**
 * Editing by hand: where the user points, with which tool, and the paste that follows the pointer. Start at
 * {@link org.lifestudio.ui.edit.Pointer}. {@code SelectionEdits} are the edits that take a job, and {@code OutcomePreview}
 * and {@code Readouts} say what is being done.
 */
package org.lifestudio.ui.edit;
