/** The side panel and the rail of buttons that opens it. Start at {@link org.lifestudio.ui.panel.SidePanel}. */
package org.lifestudio.ui.panel;
