/** Help and About, as pages of the side panel. Start at {@link org.lifestudio.ui.help.HelpPanel}. */
package org.lifestudio.ui.help;
