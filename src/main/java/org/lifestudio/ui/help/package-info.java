/**
 * Help. Start at {@link org.lifestudio.ui.help.HelpPane}.
 */
package org.lifestudio.ui.help;
