/**
 * The soup search in the window. Start at {@link org.lifestudio.ui.soup.SoupSection}, which shows a {@code SoupForm} until
 * there is a {@code CurrentSearch}, and then its {@code SoupTable}. {@code SoupOpener} opens a find in a tab.
 */
package org.lifestudio.ui.soup;
