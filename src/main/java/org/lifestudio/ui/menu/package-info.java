/**
 * The menu bar. Start at {@link org.lifestudio.ui.menu.Menus}.
 */
package org.lifestudio.ui.menu;
