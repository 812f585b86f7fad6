/**
 * Puts the parts of the window together, and gives each what it uses. Start at
 * {@link org.lifestudio.ui.window.MainWindow}.
 */
package org.lifestudio.ui.window;
