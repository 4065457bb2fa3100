/** The statistics and distributions with which a paper describes its data. */
@NullMarked
package org.ripplescope.study.overview;

import org.jspecify.annotations.NullMarked;
