/**
 * Boards and pictures on their way in and out, by file or clipboard. Start at
 * {@link org.lifestudio.workspace.file.PatternOpener} and {@link org.lifestudio.workspace.file.PatternSaver}.
 */
package org.lifestudio.workspace.file;
