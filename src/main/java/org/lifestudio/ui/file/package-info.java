/**
 * Patterns and pictures in and out, by file or clipboard. Start at {@link org.lifestudio.ui.file.PatternOpener} and
 * {@link org.lifestudio.ui.file.PatternSaver}.
 */
package org.lifestudio.ui.file;
