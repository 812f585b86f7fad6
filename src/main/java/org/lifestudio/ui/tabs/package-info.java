/**
 * The row of tabs over the board. Start at {@link org.lifestudio.ui.tabs.TabStrip}.
 */
package org.lifestudio.ui.tabs;
