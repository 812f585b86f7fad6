/** Small pictures of patterns, still and moving. Start with {@link org.lifestudio.ui.picture.MovingPicture}. */
package org.lifestudio.ui.picture;
