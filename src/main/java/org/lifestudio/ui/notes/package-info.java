/**
 * The panel with a pattern's name, author and comments. Start at {@link org.lifestudio.ui.notes.NotesPanel}.
 */
package org.lifestudio.ui.notes;
