/**
 * The window. Start at {@link org.lifestudio.ui.Workspace}, which restores the tabs, opens the window and keeps
 * autosave going.
 */
package org.lifestudio.ui;
