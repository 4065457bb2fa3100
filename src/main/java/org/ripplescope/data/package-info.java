/** The immutable dataset, its columns and the views derived from it. */
@NullMarked
package org.ripplescope.data;

import org.jspecify.annotations.NullMarked;
