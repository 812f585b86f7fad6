/**
 * Saving any file so that a failure cannot damage the old one. Start at {@link org.lifestudio.format.file.SafeFile}.
 * {@code FileFault} puts a failure into words for the user.
 */
package org.lifestudio.format.file;
