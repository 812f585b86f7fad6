/**
 * The toolbar. Start at {@link org.lifestudio.ui.toolbar.Toolbar}.
 */
package org.lifestudio.ui.toolbar;
