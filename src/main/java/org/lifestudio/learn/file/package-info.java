/** Task files, whose format is in docs/task-files.md. Start at {@link org.lifestudio.learn.file.TaskReader}. */
package org.lifestudio.learn.file;
