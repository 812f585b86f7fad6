/**
 * The entry points. Start at {@link org.lifestudio.Main}, which runs a command in {@code cli} or opens the window in
 * {@code ui}. {@code TrainingRun} is used only by the build.
 */
package org.lifestudio;
