/**
 * The Build page: the tray of parts, and the tools that take a number. Start at
 * {@link org.lifestudio.ui.parts.BuildPanel}.
 */
package org.lifestudio.ui.parts;
