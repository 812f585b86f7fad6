/** Searches soups for objects. Start at {@link org.lifestudio.ui.soup.SoupSection}. */
package org.lifestudio.ui.soup;
