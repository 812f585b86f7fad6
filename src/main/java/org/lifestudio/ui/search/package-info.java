/** The page that holds the three searches: soups, collisions and parents. */
package org.lifestudio.ui.search;
