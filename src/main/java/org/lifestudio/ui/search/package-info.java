/** {@link org.lifestudio.ui.search.SearchPanel} is the page that holds the three searches: soups, collisions and parents. */
package org.lifestudio.ui.search;
