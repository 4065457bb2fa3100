/** The page that shows one user's recommendations and the reasons for them. */
@NullMarked
package org.ripplescope.ui.recommend;

import org.jspecify.annotations.NullMarked;
