<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:orientation="horizontal">

    <LinearLayout android:layout_width="260dp" android:layout_height="match_parent"
        android:background="@color/straw" android:orientation="vertical" android:padding="@dimen/gutter">
        <TextView style="@style/Heading" android:layout_width="wrap_content" android:layout_height="wrap_content"
            android:text="@string/beds_heading" />
        <TextView android:layout_width="wrap_content" android:layout_height="wrap_content"
            android:text="@string/beds_advice" />
        <Button android:id="@+id/sow" android:layout_width="match_parent" android:layout_height="wrap_content"
            android:layout_marginTop="12dp" android:text="@string/sow" />
        <Button android:id="@+id/harvest" android:layout_width="match_parent" android:layout_height="wrap_content"
            android:layout_marginTop="8dp" android:onClick="logHarvest" android:text="@string/harvest" />
    </LinearLayout>

    <ListView android:id="@+id/beds" android:layout_width="match_parent" android:layout_height="match_parent" />
</LinearLayout>
