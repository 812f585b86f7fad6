/**
 * Files as bytes, whatever they hold. Start at {@link org.lifestudio.format.file.SafeFile}, which saves so that a failure
 * cannot damage the old file. {@code RawText} decompresses and decodes what is read, and {@code FileFault} puts a failure into words
 * for the user.
 */
package org.lifestudio.format.file;
